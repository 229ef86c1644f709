# Which header declares a name: one table for each namespace. libraries/missing-includes.yaml has
# the rules.
version: 1
tables:
  thrust-header:
    thrust/adjacent_difference.h: adjacent_difference
    thrust/binary_search.h: [binary_search, lower_bound, upper_bound, equal_range]
    thrust/complex.h: complex
    thrust/copy.h: [copy, copy_n, copy_if]
    thrust/count.h: [count, count_if]
    thrust/device_free.h: device_free
    thrust/device_malloc.h: device_malloc
    thrust/device_ptr.h: [device_ptr, device_pointer_cast]
    thrust/device_vector.h: device_vector
    thrust/distance.h: distance
    thrust/equal.h: equal
    thrust/execution_policy.h: [device, host, seq]
    thrust/extrema.h: [min_element, max_element, minmax_element]
    thrust/fill.h: [fill, fill_n]
    thrust/find.h: [find, find_if, find_if_not]
    thrust/for_each.h: [for_each, for_each_n]
    thrust/functional.h: [plus, minus, multiplies, divides, negate, maximum, minimum, less, greater,
      equal_to, not_equal_to, logical_and, logical_or, placeholders]
    thrust/gather.h: [gather, gather_if]
    thrust/generate.h: [generate, generate_n]
    thrust/host_vector.h: host_vector
    thrust/inner_product.h: inner_product
    thrust/iterator/constant_iterator.h: [constant_iterator, make_constant_iterator]
    thrust/iterator/counting_iterator.h: [counting_iterator, make_counting_iterator]
    thrust/iterator/discard_iterator.h: [discard_iterator, make_discard_iterator]
    thrust/iterator/permutation_iterator.h: [permutation_iterator, make_permutation_iterator]
    thrust/iterator/reverse_iterator.h: [reverse_iterator, make_reverse_iterator]
    thrust/iterator/transform_iterator.h: [transform_iterator, make_transform_iterator]
    thrust/iterator/transform_output_iterator.h: [transform_output_iterator,
      make_transform_output_iterator]
    thrust/iterator/zip_iterator.h: [zip_iterator, make_zip_iterator]
    thrust/logical.h: [all_of, any_of, none_of]
    thrust/memory.h: raw_pointer_cast
    thrust/merge.h: [merge, merge_by_key]
    thrust/mismatch.h: mismatch
    thrust/pair.h: [pair, make_pair]
    thrust/partition.h: [partition, partition_copy, stable_partition, stable_partition_copy,
      partition_point, is_partitioned]
    thrust/random.h: [default_random_engine, minstd_rand, uniform_int_distribution,
      uniform_real_distribution, normal_distribution, random]
    thrust/reduce.h: [reduce, reduce_by_key]
    thrust/remove.h: [remove, remove_if, remove_copy, remove_copy_if]
    thrust/replace.h: [replace, replace_if, replace_copy, replace_copy_if]
    thrust/reverse.h: [reverse, reverse_copy]
    thrust/scan.h: [inclusive_scan, exclusive_scan, inclusive_scan_by_key, exclusive_scan_by_key]
    thrust/scatter.h: [scatter, scatter_if]
    thrust/sequence.h: sequence
    thrust/set_operations.h: [set_union, set_difference, set_intersection, set_symmetric_difference,
      set_union_by_key, set_difference_by_key, set_intersection_by_key]
    thrust/shuffle.h: [shuffle, shuffle_copy]
    thrust/sort.h: [sort, stable_sort, sort_by_key, stable_sort_by_key, is_sorted, is_sorted_until]
    thrust/swap.h: [swap, swap_ranges]
    thrust/system_error.h: system_error
    thrust/tabulate.h: tabulate
    thrust/transform.h: [transform, transform_if]
    thrust/transform_reduce.h: transform_reduce
    thrust/transform_scan.h: [transform_inclusive_scan, transform_exclusive_scan]
    thrust/tuple.h: [tuple, make_tuple, get, tie]
    thrust/unique.h: [unique, unique_copy, unique_by_key, unique_by_key_copy, unique_count]
    thrust/universal_vector.h: universal_vector
    thrust/zip_function.h: [zip_function, make_zip_function]
  cub-header:
    cub/block/block_discontinuity.cuh: BlockDiscontinuity
    cub/block/block_exchange.cuh: BlockExchange
    cub/block/block_histogram.cuh: BlockHistogram
    cub/block/block_load.cuh: BlockLoad
    cub/block/block_merge_sort.cuh: BlockMergeSort
    cub/block/block_radix_sort.cuh: BlockRadixSort
    cub/block/block_reduce.cuh: BlockReduce
    cub/block/block_scan.cuh: BlockScan
    cub/block/block_store.cuh: BlockStore
    cub/device/device_histogram.cuh: DeviceHistogram
    cub/device/device_merge_sort.cuh: DeviceMergeSort
    cub/device/device_partition.cuh: DevicePartition
    cub/device/device_radix_sort.cuh: DeviceRadixSort
    cub/device/device_reduce.cuh: DeviceReduce
    cub/device/device_run_length_encode.cuh: DeviceRunLengthEncode
    cub/device/device_scan.cuh: DeviceScan
    cub/device/device_segmented_radix_sort.cuh: DeviceSegmentedRadixSort
    cub/device/device_segmented_reduce.cuh: DeviceSegmentedReduce
    cub/device/device_segmented_sort.cuh: DeviceSegmentedSort
    cub/device/device_select.cuh: DeviceSelect
    cub/warp/warp_exchange.cuh: WarpExchange
    cub/warp/warp_load.cuh: WarpLoad
    cub/warp/warp_merge_sort.cuh: WarpMergeSort
    cub/warp/warp_reduce.cuh: WarpReduce
    cub/warp/warp_scan.cuh: WarpScan
    cub/warp/warp_store.cuh: WarpStore
  cuda-std-header:
    cuda/std/array: array
    cuda/std/atomic: [atomic, atomic_ref]
    cuda/std/complex: complex
    cuda/std/functional: [plus, less, greater]
    cuda/std/limits: numeric_limits
    cuda/std/optional: [optional, nullopt]
    cuda/std/span: span
    cuda/std/tuple: [tuple, make_tuple, tie]
    cuda/std/type_traits: [is_same, enable_if, conditional]
    cuda/std/utility: [pair, make_pair, move, forward, swap]
    cuda/std/variant: variant
  cuda-header:
    cuda/atomic: [atomic, atomic_ref]
    cuda/barrier: [barrier, memcpy_async]
    cuda/functional: proclaim_return_type
    cuda/latch: latch
    cuda/pipeline: [pipeline, make_pipeline, pipeline_shared_state]
    cuda/semaphore: [counting_semaphore, binary_semaphore]
  groups-header:
    cooperative_groups/memcpy_async.h: [memcpy_async, wait]
    cooperative_groups/reduce.h: [reduce, plus, less, greater]
    cooperative_groups/scan.h: [inclusive_scan, exclusive_scan]
  eigen-header:
    Eigen/Geometry: [Quaternion, Quaternionf, Quaterniond, AngleAxisf, AngleAxisd, Affine3f,
      Affine3d, Isometry3f, Isometry3d]
    Eigen/Cholesky: [LLT, LDLT]
    Eigen/Eigenvalues: [SelfAdjointEigenSolver, EigenSolver]
    Eigen/SVD: [JacobiSVD, BDCSVD]
    Eigen/SparseCore: [SparseMatrix, Triplet]
  std-header:
    algorithm: [sort, stable_sort, min, max, clamp, find, find_if, copy, copy_if, fill, transform,
      for_each, count, count_if, reverse, unique, min_element, max_element, lower_bound,
      upper_bound, generate, shuffle, all_of, any_of]
    any: any
    array: array
    atomic: atomic
    bit: [bit_cast, popcount]
    chrono: chrono
    complex: complex
    concepts: [integral, floating_point, same_as, convertible_to]
    cstdint: [int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t, uintptr_t]
    cstdio: [printf, fprintf, snprintf]
    cstring: [memcpy, memset, strlen, strcmp]
    deque: deque
    filesystem: filesystem
    fstream: [ifstream, ofstream, fstream]
    functional: [function, bind, invoke]
    iomanip: [setw, setprecision, setfill]
    iostream: [cout, cerr, cin, endl]
    limits: numeric_limits
    list: list
    map: [map, multimap]
    memory: [unique_ptr, shared_ptr, make_unique, make_shared]
    mutex: [mutex, lock_guard, unique_lock]
    numbers: numbers
    numeric: [iota, accumulate, inner_product, partial_sum, gcd, lcm]
    optional: [optional, nullopt]
    queue: [queue, priority_queue]
    random: [mt19937, mt19937_64, random_device, default_random_engine, uniform_int_distribution,
      uniform_real_distribution, normal_distribution]
    ranges: views
    set: [set, multiset]
    span: span
    sstream: [stringstream, ostringstream, istringstream]
    stdexcept: [runtime_error, logic_error, invalid_argument, out_of_range]
    string: [string, to_string, stoi, getline]
    string_view: string_view
    thread: [thread, jthread, this_thread]
    tuple: [tuple, make_tuple, tie, apply]
    type_traits: [is_same, is_same_v, enable_if, enable_if_t, conditional_t, is_integral_v,
      is_floating_point_v, remove_cvref_t]
    unordered_map: unordered_map
    unordered_set: unordered_set
    utility: [pair, make_pair, move, forward, swap]
    variant: [variant, visit]
    vector: vector
  global-header:
    cassert: assert
    cfloat: [FLT_MAX, FLT_MIN, FLT_EPSILON, DBL_MAX, DBL_MIN, DBL_EPSILON]
    cstdint: [uint8_t, uint16_t, uint32_t, uint64_t, uintptr_t, UINT32_MAX, UINT64_MAX, INT32_MAX,
      INT64_MAX, SIZE_MAX]
    cstdio: [printf, fprintf, snprintf, stderr, stdout, FILE, fopen]
    cuComplex.h: [cuComplex, cuFloatComplex, cuDoubleComplex, make_cuComplex, make_cuFloatComplex,
      make_cuDoubleComplex]
    cublas_v2.h: [cublasHandle_t, cublasStatus_t, cublasCreate, cublasDestroy, cublasSgemm,
      cublasDgemm]
    cuda.h: [CUresult, CUdevice, CUcontext, CUdeviceptr, CUmodule, CUfunction, cuInit]
    cuda_bf16.h: [__nv_bfloat16, __nv_bfloat162, nv_bfloat16, nv_bfloat162, __float2bfloat16, __bfloat162float]
    cuda_fp16.h: [__half, __half2, half, half2, __float2half, __float2half_rn, __half2float]
    cuda_fp8.h: [__nv_fp8_e4m3, __nv_fp8_e5m2]
    cuda_profiler_api.h: [cudaProfilerStart, cudaProfilerStop]
    cufft.h: [cufftHandle, cufftComplex, cufftDoubleComplex, cufftReal, cufftResult]
    curand.h: [curandGenerator_t, curandCreateGenerator]
    curand_kernel.h: [curandState, curandState_t, curandStatePhilox4_32_10_t, curandStateXORWOW_t,
      curand_init, curand, curand_uniform, curand_normal, curand_uniform_double]
    cusolverDn.h: cusolverDnHandle_t
    cusolverRf.h: cusolverRfHandle_t
    cusolverSp.h: cusolverSpHandle_t
    cusparse.h: [cusparseHandle_t, cusparseStatus_t]
    math_constants.h: [CUDART_INF_F, CUDART_INF, CUDART_NAN_F, CUDART_NAN, CUDART_PI_F, CUDART_PI]
