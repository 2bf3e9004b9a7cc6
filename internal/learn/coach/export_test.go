package coach

import "blockfall/internal/ai/moves"

// English gives the tests the coach's words. Those import this package, so only an outside test can set it.
var English interface {
	Explain(v *Verdict, s *Scene) (why, better string)
	Story(b *Bout, why Why) (title, sentence string)
	KeyNames(keys []moves.Key) []string
}
