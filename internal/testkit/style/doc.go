// Package style has no code. Its tests hold the rules of the source that the linter cannot.
package style
