banmen_add_layer(rules)
