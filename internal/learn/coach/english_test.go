package coach_test

import (
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/words"
)

func init() { coach.English = words.English.Words() }
