package store

import (
	"strings"
	"testing"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/replay"
	"blockfall/internal/testkit/fields"
)

func TestTheRanksHaveTheFieldsOfTheirVersion(t *testing.T) {
	t.Parallel()
	fields.Hold(t, "ranks.json", ranksVersion, fields.OfJSON[rankTables](t))
}

func TestANewCustomGameNeverGivesWayToAnotherCopysOfTheSameName(t *testing.T) {
	t.Parallel()
	var d disk
	dir := t.TempDir()
	first, second := OpenFaulty(dir, d.fault), open(t, dir)
	defer first.Close()
	d.full.Store(true)
	path := first.AddCustom("mine", []byte("name = 'First'\n"))
	first.Flush()
	same(t, 1, len(first.Writes(path).Failed))
	second.AddCustom("mine", []byte("name = 'Second'\n"))
	second.Flush()
	d.full.Store(false)
	first.ChangeCustom(path, []tomldoc.Entry{{Key: "name", Value: `"Renamed"`}}, nil)
	first.Flush()
	same(t, true, first.Writes(path).Done())
	same(t, "name = 'Second'\n", read(t, dir, "custom/mine.toml"))
	same(t, true, strings.Contains(read(t, dir, first.PathOf(path)), "Renamed"))
}

func TestAReplayThatCannotBeReplacedStaysAndAMendedFailureIsNotTold(t *testing.T) {
	t.Parallel()
	var d disk
	dir := t.TempDir()
	s := opened{Store: OpenFaulty(dir, d.fault)}
	defer s.Close()
	s.Archive(played(1, 3))
	s.Flush()
	d.full.Store(true)
	s.ReplaceReplay("1.bfr", played(1, 5), func(*replay.Replay) {})
	same(t, []string{"1.bfr:3"}, listed(s))
	d.full.Store(false)
	s.Flush()
	same(t, []string{"1.bfr:5"}, listed(s))
	same(t, nil, noticesOf(s))
}
