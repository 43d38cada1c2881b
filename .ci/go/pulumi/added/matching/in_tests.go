// .ci/tools copies this file into the package with which Pulumi guesses whether a value is a password.

package matching

import "os"

// inTests is asked by the package's `init`. Word lists that it does not load there, it loads at their first use.
func inTests() bool {
	return os.Getenv("MICROSTACK_TEST_CACHE") != ""
}
