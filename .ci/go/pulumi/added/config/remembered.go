// .ci/tools copies this file into the package of Pulumi's SDK that turns a passphrase into a key.

package config

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"os"
	"path/filepath"
)

type derivation = func(phrase, salt []byte, rounds, length int, digest func() hash.Hash) []byte

// remembered gives the same keys as derive. If MICROSTACK_TEST_CACHE names a folder, it derives each only once.
func remembered(derive derivation) derivation {
	folder := os.Getenv("MICROSTACK_TEST_CACHE")
	if folder == "" {
		return derive
	}
	return func(phrase, salt []byte, rounds, length int, digest func() hash.Hash) []byte {
		file := filepath.Join(folder, fmt.Sprintf("key-%x-%x", sha256.Sum256(phrase), salt))
		// The file is shorter while another engine writes it.
		if key, err := os.ReadFile(file); err == nil && len(key) == length {
			return key
		}
		key := derive(phrase, salt, rounds, length, digest)
		// A key that cannot be saved is derived again.
		_ = os.WriteFile(file, key, 0o600)
		return key
	}
}
