"""Download a SmolLM2 model and write it as 8-bit GGUF: `convert.py REPOSITORY TARGET`.

llama.cpp's conda package has no converter, and the upstream one needs PyTorch. This runs in a venv of its own.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import huggingface_hub
import numpy as np

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
Q8 = gguf.GGMLQuantizationType.Q8_0


def read_tensors(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    """A safetensors file is the length of a JSON index, that index, and the data."""
    raw = np.memmap(path, mode="r")
    start = 8 + int.from_bytes(raw[:8].tobytes(), "little")
    index = json.loads(raw[8:start].tobytes())
    index.pop("__metadata__", None)
    for name, entry in index.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is {entry['dtype']}; only BF16 weights are supported")
        data = raw[start:][slice(*entry["data_offsets"])]
        yield name, gguf.dequantize(np.asarray(data), gguf.GGMLQuantizationType.BF16).reshape(entry["shape"])


def add_architecture(out: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    out.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(out: gguf.GGUFWriter, source: Path) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    control = {token["content"] for token in tokenizer["added_tokens"]}
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(out)


def add_weights(out: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    for name, tensor in read_tensors(source / "model.safetensors"):
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # Rotary embeddings pair row i of a head with row i + head/2 in Transformers, and neighbours in llama.cpp.
            rows = np.arange(len(tensor)).reshape(-1, 2, head // 2).transpose(0, 2, 1)
            tensor = tensor[rows.ravel()]
        renamed = names.get_name(name, try_suffixes=[".weight"])
        if tensor.ndim == 1:
            out.add_tensor(renamed, tensor)
        else:
            out.add_tensor(renamed, gguf.quantize(tensor, Q8), raw_dtype=Q8)


def convert(repository: str, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        source = Path(folder)
        for name in FILES:
            huggingface_hub.hf_hub_download(repository, name, local_dir=source)
        config = json.loads((source / "config.json").read_bytes())
        out = gguf.GGUFWriter(source / target.name, "llama")
        add_architecture(out, config)
        add_tokenizer(out, source)
        add_weights(out, source, config)
        out.write_header_to_file()
        out.write_kv_data_to_file()
        out.write_tensors_to_file()
        out.close()
        (source / target.name).replace(target)  # only a complete file gets the name


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
