banmen_add_layer(formats
    SOURCES
        game_builder.cpp
        game_file.cpp
        move_entry.cpp
        move_tokens.cpp
        plain_text.cpp
        read_options.cpp
        text.cpp
        text_encoding.cpp
        othello/board_text.cpp
    USES banmen_rules Qt6::Core
)
