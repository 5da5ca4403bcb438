import hashlib
import random


def test_sha256_agrees_with_pythons(node):
    for length in range(140):
        sample = random.Random(length).randbytes(length)
        digest = node.call("client/web/session/sha256.js", "sha256", list(sample))
        assert digest == hashlib.sha256(sample).hexdigest()
