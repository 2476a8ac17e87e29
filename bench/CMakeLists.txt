add_executable(wizard-bench EXCLUDE_FROM_ALL wizard_bench_main.cpp)
target_link_libraries(wizard-bench PRIVATE cli wizard)
