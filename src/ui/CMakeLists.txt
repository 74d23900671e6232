banmen_add_layer(ui MOC HEADERS widget APART analyse learn parts play shell
    USES banmen_study Qt6::Concurrent Qt6::Svg Qt6::Widgets
)
target_compile_definitions(banmen_ui PRIVATE BANMEN_VERSION="${PROJECT_VERSION}")

# As an object, so that the linker keeps it although no code refers to it.
qt_add_resources(resource_source ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
add_library(banmen_resources OBJECT ${resource_source})
target_link_libraries(banmen_ui INTERFACE $<TARGET_OBJECTS:banmen_resources>)
add_dependencies(banmen_ui banmen_resources)

file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(banmen_ui PRIVATE ${form_headers})
target_include_directories(banmen_ui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# What Help shows. The manual keeps its folders, so that the links between its pages hold.
file(GLOB manual CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png
)
qt_add_resources(banmen_ui manual
    PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/LICENSE
)
qt_add_resources(banmen_ui libraries PREFIX / BASE ${PROJECT_BINARY_DIR} FILES ${PROJECT_BINARY_DIR}/libraries.tsv)
