// Package must is for results that depend only on built-in files, so that any test shows a failure.
package must

// Get returns a value, or panics on an error.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Do panics on an error.
func Do(err error) {
	if err != nil {
		panic(err)
	}
}
