package session

import (
	"testing"

	"blockfall/internal/testkit/fields"
)

func TestEachFileHasTheFieldsOfItsVersion(t *testing.T) {
	t.Parallel()
	m := managerIn(t, t.TempDir())
	fields.Hold(t, m.fumens.Format().File, m.fumens.Format().Version, fields.OfJSON[savedFumens](t))
	fields.Hold(t, m.library.Format().File, m.library.Format().Version, fields.OfJSON[positions](t))
	fields.Hold(t, m.paused.Format().File, m.paused.Format().Version, fields.OfJSON[pausedReviews](t))
}
