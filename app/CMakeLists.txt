file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(cli STATIC ${cli_sources})
target_include_directories(cli PUBLIC .)
target_link_libraries(cli PUBLIC installer)
target_precompile_headers(cli REUSE_FROM installer)

add_executable(gpusetup cli_main.cpp)
target_link_libraries(gpusetup PRIVATE cli)

add_executable(gpusetup-wizard wizard_main.cpp)
target_link_libraries(gpusetup-wizard PRIVATE cli wizard)
