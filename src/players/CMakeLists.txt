banmen_add_layer(players MOC HEADERS core ALONE cpu_time.cpp process_group.cpp
    USES banmen_jobs banmen_text banmen_stdio banmen_formats
)
