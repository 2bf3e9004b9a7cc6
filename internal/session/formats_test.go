package session

import (
	"testing"

	"blockfall/internal/fields"
	"blockfall/internal/store"
)

func holdFields[T any](t *testing.T, ledger *store.Ledger[T]) {
	t.Helper()
	fields.Hold(t, ledger.Format().File, ledger.Format().Version, fields.OfJSON[T](t))
}

func TestEachFileHasTheFieldsOfItsVersion(t *testing.T) {
	m := managerIn(t, t.TempDir())
	holdFields(t, m.records)
	holdFields(t, m.reviews)
	holdFields(t, m.drills)
	holdFields(t, m.fumens)
	holdFields(t, m.paused)
	holdFields(t, m.days)
	holdFields(t, m.skills)
	holdFields(t, m.learning)
}
