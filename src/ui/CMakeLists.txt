set(CMAKE_AUTORCC ON)

banmen_add_layer(ui
    SOURCES
        board_marks.cpp
        board_painting.cpp
        board_picture.cpp
        board_scene.cpp
        board_view.cpp
        game_actions.cpp
        game_card.cpp
        game_page.cpp
        language_switch.cpp
        main_window.cpp
        move_box.cpp
        move_list_model.cpp
        move_list_view.cpp
        player_card.cpp
        player_menu.cpp
        registry.cpp
        rules_dialog.cpp
        start_page.cpp
        stone_item.cpp
        theme.cpp
        gomoku/gomoku_look.cpp
        othello/othello_look.cpp
        ${PROJECT_SOURCE_DIR}/resources/resources.qrc
    USES banmen_controller Qt6::Widgets Qt6::Svg
)

set(forms game_page main_window rules_dialog start_page)
list(TRANSFORM forms REPLACE ".+" "${PROJECT_SOURCE_DIR}/forms/\\0.ui")
qt_wrap_ui(form_headers ${forms})
target_sources(banmen_ui PRIVATE ${form_headers})
target_include_directories(banmen_ui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
