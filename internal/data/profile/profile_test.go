package profile

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"blockfall/internal/data/store"
	"blockfall/internal/record/mode"
	"blockfall/internal/testkit/fields"
)

func profileIn(t *testing.T, dir string) (*Profile, *store.Store) {
	t.Helper()
	data := store.Open(dir)
	t.Cleanup(data.Close)
	p := Open(data, time.Now)
	data.Flush()
	return p, data
}

func newProfile(t *testing.T) *Profile {
	t.Helper()
	p, _ := profileIn(t, t.TempDir())
	return p
}

func TestEachFileHasTheFieldsOfItsVersion(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	holdFields(t, p.records)
	holdFields(t, p.ladder)
	holdFields(t, p.travels)
	holdFields(t, p.reviews)
	holdFields(t, p.drills)
	holdFields(t, p.days)
	holdFields(t, p.skills)
	holdFields(t, p.learning)
	holdFields(t, p.clearRuns)
	holdFields(t, p.openers)
	holdFields(t, p.findings)
	holdFields(t, p.watched)
	holdFields(t, p.runs)
	holdFields(t, p.friends)
	holdFields(t, p.solving)
}

func TestARecordUnderOtherRulesGoesOnFromItsOldFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/release-2/data")); err != nil {
		t.Fatal(err)
	}
	league := mode.Versus.Default().Against(mode.Bot, 3).Under(mode.League())
	p, data := profileIn(t, dir)
	p.CountMatch(league, true)
	data.Flush()
	if err := os.Remove(filepath.Join(dir, "versus-rules.json")); err != nil {
		t.Fatal(err)
	}
	if next, _ := profileIn(t, dir); next.Record(league) != (Record{Wins: 1, Losses: 1}) {
		t.Errorf("got %+v", next.Record(league))
	}
}
func holdFields[T any](t *testing.T, ledger *store.Ledger[T]) {
	t.Helper()
	fields.Hold(t, ledger.Format().File, ledger.Format().Version, fields.OfJSON[T](t))
}
