// .ci/tools copies this file into the package with which Pulumi guesses whether a value is a password, in place of
// that package's own `init`.

package matching

import "os"

// The package loads its word lists at their first use if they are missing, so the tests need not load them here.
func init() {
	if os.Getenv("MICROSTACK_TEST_CACHE") == "" {
		loadFrequencyList()
	}
}
