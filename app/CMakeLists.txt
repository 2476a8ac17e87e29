file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(cli STATIC ${cli_sources})
target_include_directories(cli PUBLIC .)
target_link_libraries(cli PUBLIC installer)
target_precompile_headers(cli REUSE_FROM installer)

add_executable(gpusetup cli_main.cpp)
target_link_libraries(gpusetup PRIVATE cli)

add_executable(gpusetup-wizard wizard_main.cpp)
target_link_libraries(gpusetup-wizard PRIVATE cli wizard)

if(WIN32)
    set_target_properties(gpusetup-wizard PROPERTIES WIN32_EXECUTABLE ON)
    foreach(program gpusetup gpusetup-wizard)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/gpusetup.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    endforeach()
endif()

install(TARGETS gpusetup gpusetup-wizard)
if(NOT WIN32 AND NOT CMAKE_CROSSCOMPILING)
    # Written by the program itself, so that they never fall behind its options.
    install(CODE [[
        function(gpusetup_writes path)
            set(path "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/${path}")
            cmake_path(GET path PARENT_PATH folder)
            file(MAKE_DIRECTORY "${folder}")
            execute_process(COMMAND "${CMAKE_COMMAND}" -E env LANGUAGE=en "$<TARGET_FILE:gpusetup>" ${ARGN}
                OUTPUT_FILE "${path}" COMMAND_ERROR_IS_FATAL ANY)
        endfunction()
        gpusetup_writes(man/man1/gpusetup.1 manual)
        gpusetup_writes(bash-completion/completions/gpusetup completions bash)
        gpusetup_writes(zsh/site-functions/_gpusetup completions zsh)
        gpusetup_writes(fish/vendor_completions.d/gpusetup.fish completions fish)
    ]])
endif()
