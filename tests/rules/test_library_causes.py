"""An error that one library is known for gets that library's cause first."""

import pytest

from tests.triaging import fenced, first

KNOWN = [
    (
        "TypeError: Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'",
        "accelerate 1.0",
    ),
    (
        "TypeError: Accelerator.unwrap_model() got an unexpected keyword argument "
        "'keep_torch_compile'",
        "too old for this transformers",
    ),
    (
        "TypeError: LoraConfig.__init__() got an unexpected keyword argument 'eva_config'",
        "newer peft",
    ),
    (
        "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'dataset_text_field'",
        "SFTConfig",
    ),
    (
        "TypeError: DPOTrainer.__init__() got an unexpected keyword argument 'tokenizer'",
        "processing_class",
    ),
    (
        "TypeError: Trainer.__init__() got an unexpected keyword argument 'processing_class'",
        "transformers 4.46",
    ),
    (
        "TypeError: scaled_dot_product_attention() got an unexpected keyword argument 'enable_gqa'",
        "PyTorch 2.5",
    ),
    ("TypeError: FormatCode() got an unexpected keyword argument 'verify'", "yapf 0.40.2"),
    ("TypeError: PaddleOCR.predict() got an unexpected keyword argument 'cls'", "PaddleOCR 2"),
    ("TypeError: Blocks.queue() got an unexpected keyword argument 'concurrency_count'", "Gradio"),
    ("AttributeError: module 'gradio' has no attribute 'inputs'", "Gradio 3"),
    ("AttributeError: 'Textbox' object has no attribute 'style'", "Gradio 3"),
    ("AttributeError: module 'jwt' has no attribute 'encode'", "PyJWT"),
    ("AttributeError: module 'serial' has no attribute 'Serial'", "pyserial"),
    ("AttributeError: module 'whisper' has no attribute 'load_model'", "openai-whisper"),
    ("AttributeError: module 'ffmpeg' has no attribute 'input'", "ffmpeg-python"),
    ("AttributeError: module 'fitz' has no attribute 'open'", "PyMuPDF"),
    ("AttributeError: module 'bcrypt' has no attribute '__about__'", "bcrypt 4.1"),
    (
        '  File "torch/utils/tensorboard/__init__.py", line 4, in <module>\n'
        "AttributeError: module 'distutils' has no attribute 'version'",
        "setuptools 59.6",
    ),
    ("AttributeError: module 'networkx' has no attribute 'from_numpy_matrix'", "NetworkX 3"),
    ("AttributeError: module 'httpcore' has no attribute 'SyncHTTPTransport'", "googletrans"),
    (
        "    return self.optimizer.train()\nAttributeError: 'AdamW' object has no "
        "attribute 'train'",
        "0.34.2",
    ),
    (
        "    res.dataset['info'] = copy.deepcopy(self.dataset['info'])\nKeyError: 'info'",
        "pycocotools",
    ),
    ("TypeError: causal_conv1d_fwd(): incompatible function arguments.", "causal-conv1d"),
    ("TypeError: expected np.ndarray (got numpy.ndarray)", "NumPy"),
    (
        "RuntimeError: Given groups=1, weight of size [4, 4, 1, 1], expected input[1, 16, "
        "64, 64] to have 4 channels, but got 16 channels instead\nNode Type: VAEDecode",
        "VAE",
    ),
    (
        "    tokens = clip.tokenize(text)\nAttributeError: 'NoneType' object has no "
        "attribute 'tokenize'",
        "text encoder",
    ),
    (
        "    config = get_config().split()\nAttributeError: 'NoneType' object has no "
        "attribute 'split'",
        "threadpoolctl",
    ),
    (
        "    obs, reward, done, info = env.step(action)\nValueError: too many values to "
        "unpack (expected 4)",
        "Gym 0.26",
    ),
    ("ImportError: cannot import name 'compare_ssim' from 'skimage.measure'", "scikit-image 0.18"),
    ("ImportError: cannot import name 'ParseMode' from 'telegram'", "python-telegram-bot"),
    (
        "custom_components/a/sensor.py\nImportError: cannot import name 'TEMP_CELSIUS' "
        "from 'homeassistant.const'",
        "Home Assistant",
    ),
    ("ModuleNotFoundError: No module named 'triton.ops'", "triton.ops"),
    ("ModuleNotFoundError: No module named 'mcp.server.fastmcp'", "mcp 2.0"),
    ("ModuleNotFoundError: No module named 'google.protobuf'", "`protobuf`"),
    ("ModuleNotFoundError: No module named 'paddle'", "PaddlePaddle"),
    (
        '  File "site-packages/docx.py", line 30, in <module>\nModuleNotFoundError: No '
        "module named 'exceptions'",
        "`docx`",
    ),
    (
        '  File "site-packages/fitz/__init__.py", line 1, in <module>\n'
        "ModuleNotFoundError: No module named 'frontend'",
        "PyMuPDF",
    ),
    ("ModuleNotFoundError: No module named 'rospy'", "ROS"),
    ("ModuleNotFoundError: No module named 'bpy'", "Blender"),
    (
        "AttributeError: Can't get attribute 'C3k2' on <module 'ultralytics.nn.modules.block'",
        "YOLO",
    ),
    ("OSError: Readme file does not exist: README.md", "pyproject.toml"),
    ("import weasyprint\nOSError: cannot load library 'libgobject-2.0-0': error 0x7e.", "Pango"),
    (
        "RuntimeError: Your system has an unsupported version of sqlite3. Chroma requires "
        "sqlite3 >= 3.35.0.",
        "SQLite",
    ),
    (
        "RuntimeError: Cannot find valid samples, check `data/README.md` for the data format.",
        "dropped",
    ),
    (
        "logger_thread_safe_level.rb:12:in `<module:LoggerThreadSafeLevel>': "
        "uninitialized constant ActiveSupport::LoggerThreadSafeLevel::Logger (NameError)",
        "concurrent-ruby",
    ),
    ("ERROR 1273 (HY000): Unknown collation: 'utf8mb4_0900_ai_ci'", "MySQL 8"),
    (
        "java.lang.IllegalArgumentException: Name for argument of type [java.lang.String] "
        "not specified, and parameter name information not available via reflection.",
        "Spring 6.1",
    ),
    (
        "ValueError: Requested float16 compute type, but the target device or backend do "
        "not support efficient float16 computation.",
        "CTranslate2",
    ),
    ("ValueError: type fp8e4nv not supported in this architecture.", "8.9"),
    ("Error: Error watching file for changes: EMFILE", "Watchman"),
    ("a.c:1:10: fatal error: portaudio.h: No such file or directory", "PortAudio's"),
    ("Package 'dbus-1', required by 'virtual:world', not found", "D-Bus's"),
    (
        "a: error while loading shared libraries: libgomp.so.1: cannot open shared object file",
        "holds `libgomp.so.1`",
    ),
    ("    return templates.TemplateResponse(\nTypeError: unhashable type: 'dict'", "Starlette 1.0"),
    ("AttributeError: 'str' object has no attribute 'choices'", "base URL"),
    (
        "AttributeError: Qwen2Tokenizer has no attribute all_special_tokens_extended",
        "transformers 5",
    ),
    (
        "TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'",
        "Click 8.2",
    ),
    ("ValueError: Feature type 'List' not found. Available feature types: ['Value']", "datasets 4"),
    ("ValueError: high is out of bounds for int32", "32 bits"),
    ("    assert 'detection' in self.models\nAssertionError", "InsightFace"),
    (
        "org.yaml.snakeyaml.error.YAMLException: "
        "java.nio.charset.MalformedInputException: Input length = 1",
        "encoding",
    ),
    ("java.lang.UnsupportedOperationException: getSubject is not supported", "Java 23"),
    (
        "node_modules/buffer-equal-constant-time/index.js:37\nTypeError: Cannot read "
        "properties of undefined (reading 'prototype')",
        "Node.js 25",
    ),
]


@pytest.mark.parametrize(("log", "cause"), KNOWN)
def test_the_first_cause_names_the_library(log, cause):
    assert cause in first(fenced(log)).causes[0].text


def test_linux_packages_are_not_offered_on_macos():
    body = "OS: macOS 14.2\n" + fenced("a.c:1:10: fatal error: 'portaudio.h' file not found")
    assert first(body).rule == "build.compiler.missing-header"
