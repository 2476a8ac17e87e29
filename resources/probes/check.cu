// Prints the cuDNN that it loaded, after running a kernel on each device whose number is an argument.
#include <cstdio>
#include <cstdlib>

#ifdef WITH_CUDNN
#include <cudnn.h>
#endif

constexpr int count = 256;

__global__ void writeSquares(int* values) {
    values[threadIdx.x] = threadIdx.x * threadIdx.x;
}

static const char* faultOn(int device) {
    int* onDevice = nullptr;
    int values[count] = {};
    cudaError_t status = cudaSetDevice(device);
    if (status == cudaSuccess) {
        status = cudaMalloc(&onDevice, sizeof values);
    }
    if (status == cudaSuccess) {
        writeSquares<<<1, count>>>(onDevice);
        status = cudaGetLastError();
    }
    if (status == cudaSuccess) {
        status = cudaMemcpy(values, onDevice, sizeof values, cudaMemcpyDeviceToHost);
    }
    if (status != cudaSuccess) {
        return cudaGetErrorName(status);
    }
    for (int index = 0; index < count; ++index) {
        if (values[index] != index * index) {
            return "a wrong value";
        }
    }
    return nullptr;
}

int main(int argc, char** argv) {
    for (int argument = 1; argument < argc; ++argument) {
        if (const char* fault = faultOn(std::atoi(argv[argument]))) {
            std::printf("gpusetup-answer {\"error\": \"%s on GPU %s\"}\n", fault, argv[argument]);
            return 1;
        }
    }
    unsigned long long cudnn = 0;
#ifdef WITH_CUDNN
    cudnn = cudnnGetVersion();
#endif
    std::printf("gpusetup-answer {\"cudnn\": %llu}\n", cudnn);
    return 0;
}
