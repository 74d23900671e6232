banmen_add_layer(coach USES banmen_engine)
