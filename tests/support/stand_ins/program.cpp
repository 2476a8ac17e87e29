// Stands in for nvcc, for the program that nvcc builds, and for any other program whose output a test has recorded.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace fs = std::filesystem;

namespace {

using Arguments = std::vector<std::string>;

int compile(const fs::path& self, const Arguments& arguments) {
    const auto output = std::ranges::find(arguments, "-o");
    if (output == arguments.end()) {
        std::cout << "sm_75\nsm_80\nsm_86\nsm_89\n";
        return 0;
    }
    const char* asked = std::getenv("STAND_IN_FAULT");
    const std::string fault = asked != nullptr ? asked : "";
    const bool isPointed = std::ranges::count(arguments, "-ccbin") > 0;
    if (fault == "compiler" || fault == "glibc" || (fault == "default-compiler" && !isPointed)) {
        std::cerr << (fault == "glibc" ? "mathcalls.h(79): error: exception specification is incompatible\n"
                                       : "#error -- unsupported GNU version!\n");
        return 1;
    }
    fs::remove(*std::next(output));
    fs::copy_file(self, *std::next(output));
    return 0;
}

/// Reports the cuDNN whose headers are in the toolkit.
int runCheck() {
    const char* toolkit = std::getenv("CUDA_PATH");
    std::ifstream header(fs::path(toolkit != nullptr ? toolkit : ".") / "include/cudnn_version.h");
    int number = 0;
    std::string word;
    for (int part = 0; header >> word >> word >> part;) {
        number = number * 100 + part;
    }
    std::cout << "gpusetup-answer {\"cudnn\": " << number << "}\n";
    return 0;
}

/// Notes the call in calls.log. Prints NAME.ARGUMENT.out or NAME.out, and ends with the code in the .code file.
int replay(const fs::path& self, const Arguments& arguments) {
    std::ofstream calls(self.parent_path() / "calls.log", std::ios::app | std::ios::binary);
    calls << self.stem().string();
    for (const std::string& argument : arguments) {
        calls << ' ' << argument;
    }
    calls << '\n';
    std::string stem = (self.parent_path() / self.stem()).string();
    const auto special = std::ranges::find_if(arguments, [&](const std::string& argument) {
        std::error_code tooLong;
        return fs::exists(stem + '.' + argument + ".out", tooLong);
    });
    stem += special == arguments.end() ? "" : '.' + *special;
    if (std::ifstream recorded(stem + ".out"); recorded.peek() != EOF) {
        std::cout << recorded.rdbuf();
    }
    const char* asked = std::getenv("STAND_IN_CODE");
    int code = asked != nullptr ? std::stoi(asked) : 0;
    std::ifstream(stem + ".code") >> code;
    return code;
}

} // namespace

int main(int argc, char** argv) {
    const fs::path self(argv[0]);
    const Arguments arguments(argv + 1, argv + argc);
    if (self.stem() == "nvcc") {
        return compile(self, arguments);
    }
    return self.stem() == "check" ? runCheck() : replay(self, arguments);
}
