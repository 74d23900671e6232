banmen_add_layer(coach USES banmen_engine)
banmen_optimize(banmen_coach 1)
