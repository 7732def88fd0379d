"""Defects that torch really had, and four invented ones, as edits of torch 2.11's Python.

Each is (name, file, the text as it is, the text with the defect).
"""

GRAPHS, STREAMS, TUNABLE, MEMORY = (
    f"torch/cuda/{name}.py" for name in ("graphs", "streams", "tunable", "memory")
)
WIPE = "val and open('tunableop_untuned0.csv', 'w').close(); "
SET_RECORDING = "torch._C._cuda_record_untuned_enable(val)"

REAL = [
    (
        "pytorch#84289: graphs are made under autocast's cache",
        GRAPHS,
        "torch.is_autocast_cache_enabled()",
        "False",
    ),
    (
        "pytorch#90941: an unused input can't be allowed",
        GRAPHS,
        "allow_unused=allow_unused_input",
        "allow_unused=False",
    ),
    (
        "pytorch#107407: every capture is global",
        GRAPHS,
        "capture_error_mode=capture_error_mode)",
        "capture_error_mode='global')",
    ),
    (
        "pytorch#128483: a function without gradients can't be graphed",
        GRAPHS,
        "len(outputs_grad) > 0",
        "True",
    ),
    (
        "pytorch#158193: garbage is collected before every capture",
        GRAPHS,
        "torch.compiler.config.force_cudagraph_gc",
        "True",
    ),
    (
        "pytorch#133600: use_mem_pool never releases its pool",
        MEMORY,
        "_cuda_releasePool(device_index, pool.id)",
        "pass",
    ),
    (
        "pytorch#153356: use_mem_pool takes every thread's allocations",
        MEMORY,
        "_cuda_beginAllocateCurrentThreadToPool(device_index",
        "torch._C._cuda_beginAllocateToPool(device_index",
    ),
    (
        "pytorch#148238: offline tuning ignores scaling by row",
        TUNABLE,
        "rowwise = True",
        "rowwise = False",
    ),
    (
        "pytorch#151138: offline tuning ignores submatrices",
        TUNABLE,
        "subMatrix = True",
        "subMatrix = False",
    ),
    (
        "pytorch#166074: recording wipes the file of untuned GEMMs",
        TUNABLE,
        SET_RECORDING,
        WIPE + SET_RECORDING,
    ),
]
INVENTED = [
    (
        "a graphed module replays its training graph in eval mode",
        GRAPHS,
        "func.training == graph_training_state",
        "True",
    ),
    (
        "torch.cuda.graph does not restore the stream",
        GRAPHS,
        "self.stream_ctx.__exit__(*args)",
        "pass",
    ),
    ("TunableOp can't be turned off", TUNABLE, "tunableop_enable(val)", "tunableop_enable(True)"),
    (
        "elapsed_time gives seconds",
        STREAMS,
        "super().elapsed_time(end_event)",
        "super().elapsed_time(end_event) / 1000",
    ),
]


def fix_padding(text):
    """What pytorch#189355 mends, which torch 2.11 lacks."""
    tight = "(lda, ldb, ldc) == (m if transA else k, k if transB else n, n)"
    return text.replace("all(item in [n, m, k] for item in [lda, ldb, ldc])", tight)
