# Compiles Qt's sources in batches, which Qt before 6.5 does not offer. Most of the time goes on its headers.
# The batches named in BATCHES_APART, whose files' private names collide, are compiled file by file.
function(compile_in_batches)
    foreach(target Core Gui Widgets Test QWindowsIntegrationPlugin BundledHarfbuzz)
        get_target_property(sources ${target} SOURCES)
        get_target_property(folder ${target} SOURCE_DIR)
        list(FILTER sources INCLUDE REGEX "^[^$]*\\.(cpp|cc)$")
        list(FILTER sources EXCLUDE REGEX directwrite)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        set(count 0)
        foreach(source ${sources})
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
            # Such files, and those for Windows' fonts, define macros that change what the headers mean.
            get_source_file_property(needs_own_headers ${source} TARGET_DIRECTORY ${target} SKIP_PRECOMPILE_HEADERS)
            math(EXPR batch "${count} / 8")
            math(EXPR count "${count} + 1")
            if(NOT needs_own_headers AND NOT source MATCHES "text/windows" AND NOT ${target}${batch} IN_LIST BATCHES_APART)
                set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${target}${batch})
            endif()
        endforeach()
    endforeach()
endfunction()

cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL compile_in_batches)
