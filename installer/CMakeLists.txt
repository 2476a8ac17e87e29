# The engine. It never links Qt Gui.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp platform/linux/*.cpp)
add_library(installer STATIC ${sources})
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
target_include_directories(installer PUBLIC .)
target_include_directories(installer SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
target_link_libraries(installer PUBLIC Qt6::Core Threads::Threads PRIVATE CURL::libcurl LibArchive::LibArchive OpenSSL::Crypto)
target_precompile_headers(installer PRIVATE <QtCore> <algorithm> <functional> <optional> <thread>)

set(resource_root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${resource_root}/catalog/*.json ${resource_root}/probes/*.*)
qt_add_resources(installer engine_resources PREFIX / BASE ${resource_root} FILES ${resources})
