banmen_add_layer(formats USES banmen_rules Qt6::Core)
