from bot.gate.queue.suspects import suspects

PATHS = {
    1: ["torch/cuda/graphs.py"],
    2: ["test/test_cuda_graphs.py"],
    3: ["aten/Blas.cpp", "README.md"],
    4: ["torch/__init__.py", "test/test_utils.py"],
}


def test_a_failures_name_leads_to_its_file_and_to_the_code_that_it_is_named_after():
    assert suspects(PATHS, [("test/test_cuda_graphs.py::TestInit::test_replay", "")]) == (1, 2)


def test_a_trace_or_a_compilers_error_leads_to_the_files_that_it_names():
    assert suspects(PATHS, [("unit", "../aten/Blas.cpp:12: error: no member")]) == (3,)
    assert suspects(PATHS, [("unit", "exited with status 1")]) == ()
