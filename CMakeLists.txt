cmake_minimum_required(VERSION 3.24)
project(gpusetup VERSION 0.1.0 LANGUAGES CXX)

option(GPUSETUP_TESTS "Build the tests" ON)
option(GPUSETUP_FUZZ "Link the libFuzzer target" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets)
find_package(CURL REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Threads REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

# Members left out of a designated initializer are meant to keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
add_compile_definitions(GPUSETUP_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH)

add_subdirectory(installer)
add_subdirectory(wizard)
add_subdirectory(app)
if(GPUSETUP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
