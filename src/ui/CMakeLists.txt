banmen_add_layer(ui
    SOURCES
        accessibility.cpp
        analysis_panel.cpp
        board_marks.cpp
        board_painting.cpp
        board_picture.cpp
        board_scene.cpp
        board_surface.cpp
        board_view.cpp
        chance_graph.cpp
        editor_page.cpp
        explorer_panel.cpp
        file_dialog.cpp
        game_actions.cpp
        game_card.cpp
        game_chooser.cpp
        game_list_model.cpp
        game_list_view.cpp
        game_opener.cpp
        game_page.cpp
        game_saver.cpp
        history_page.cpp
        icons.cpp
        language_switch.cpp
        lesson_page.cpp
        main_window.cpp
        message_bar.cpp
        move_box.cpp
        move_list_model.cpp
        move_list_view.cpp
        navigation_bar.cpp
        navigator.cpp
        notes_panel.cpp
        opening_guide.cpp
        palettes.cpp
        plain_table.cpp
        player_card.cpp
        player_menu.cpp
        practice_page.cpp
        rating_graph.cpp
        registry.cpp
        review_page.cpp
        rules_dialog.cpp
        shortcuts_dialog.cpp
        square_description.cpp
        start_page.cpp
        stone_item.cpp
        stored_games_model.cpp
        tally_table.cpp
        theme.cpp
        view_settings.cpp
        gomoku/gomoku_lessons.cpp
        gomoku/gomoku_look.cpp
        othello/othello_lessons.cpp
        othello/othello_look.cpp
    USES banmen_controller Qt6::Concurrent Qt6::Svg Qt6::Widgets
)

# As an object, so that the linker keeps it although no code refers to it.
qt_add_resources(resource_source ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
add_library(banmen_resources OBJECT ${resource_source})
target_link_libraries(banmen_resources PRIVATE Qt6::Core)
target_link_libraries(banmen_ui INTERFACE $<TARGET_OBJECTS:banmen_resources>)
add_dependencies(banmen_ui banmen_resources)

file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(banmen_ui PRIVATE ${form_headers})
target_include_directories(banmen_ui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
