package words

import "errors"

// Wordings says what the player is told for each kind of error.
type Wordings map[error]string

// ForError returns the wording for an error, which is of one kind at most.
func ForError(err error, otherwise string, wordings Wordings) string {
	for kind, text := range wordings {
		if errors.Is(err, kind) {
			return text
		}
	}
	return otherwise
}
