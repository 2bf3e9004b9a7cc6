package value

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
	"testing"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
)

// randomState returns any state, from an empty board to one that is far too high.
func randomState(r *game.Rand) State {
	s := State{
		Guess: int32(r.Below(30_000) - 25_000), Held: game.Kind(r.Below(game.PieceKinds + 1)), Bag: Bag(r.Below(int(wholeBag))),
		Clears: uint8(r.Below(256)), HardClears: uint8(r.Below(256)), Incoming: uint8(r.Below(41)), Risen: uint8(r.Below(2) * r.Below(41)),
		DigRows: uint8(r.Below(41)),
	}
	top := r.Below(33)
	for x := range s.Board {
		for y := range r.Below(top + 1) {
			s.Board[x] |= uint32(min(r.Below(5), 1)) << y
		}
	}
	return s
}

func randomProspect(r *game.Rand) Prospect {
	p := Prospect{Known: uint8(r.Below(Sight + 1)), Bag: Bag(r.Below(int(wholeBag))), Pressure: Pressure(r.Below(Pressures))}
	copy(p.Next[:p.Known], r.Bag(nil))
	return p
}

func randomFile(r *game.Rand) *File {
	f := new(File)
	for _, row := range f.rows() {
		row.Step = uint8(r.Below(4))
		for unit := 0; row.Step > 0 && unit < Units; unit++ {
			row.Amounts[unit] = int8(r.Below(256))
		}
	}
	for cue := range f.Hunches {
		f.Hunches[cue] = int8(r.Below(256))
	}
	return f
}

// plainWorth is Judge.Worth, a unit at a time.
func plainWorth(f *File, s *State, p Prospect) int32 {
	features, signs := s.AppendNetFeatures(nil), p.Signs()
	sum := 0
	for unit := range Units {
		number := func(r *Row) int { return int(r.Step) * int(r.Amounts[unit]) }
		input, output := 0, 0
		for _, feature := range features {
			input += number(&f.Features[feature])
		}
		for _, sign := range append(signs[:], HeldSign(s.Held)) {
			input += number(&f.Signs[sign])
			output += number(&f.Outputs[sign])
		}
		sum += max(input, 0) * output
	}
	return int32(sum / (FeatureScale * OutputScale))
}

func TestWordsAndVectorsBothGiveThePlainSum(t *testing.T) {
	r := game.NewRand(1, 0)
	f := randomFile(&r)
	net := f.Net()
	var j Judge
	for range 2000 {
		s, p := randomState(&r), randomProspect(&r)
		j.Expect(net, p)
		for _, net.vectors = range []bool{false, hasVectors()} {
			if got, want := j.Worth(&s), plainWorth(f, &s, p); got != want {
				t.Fatalf("vectors %t: got %d, want %d for %+v", net.vectors, got, want, s)
			}
		}
	}
}

func TestLanesGiveTheRowsOfABoard(t *testing.T) {
	r := game.NewRand(4, 0)
	for range 200 {
		s, base := randomState(&r), r.Below(rowsInView+1)
		view := lanesOf(&s.Board, base)
		for y := range rowsInView {
			var want uint
			for x, column := range s.Board {
				want |= uint(column>>(base+y)&1) << x
			}
			if got := view.row(y); got != want {
				t.Fatalf("row %d: got %010b, want %010b", base+y, got, want)
			}
		}
	}
}

func TestCuttingAProspectPutsItsPiecesBackInTheBag(t *testing.T) {
	p := Prospect{Next: [Sight]game.Kind{game.I, game.S, game.J}, Known: 3, Bag: BagOf(game.T)}
	want := Prospect{Next: [Sight]game.Kind{game.I}, Known: 1, Bag: BagOf(game.S, game.J, game.T)}
	if got := p.Cut(1); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestEachPlacementOfAPieceHasItsOwnCues(t *testing.T) {
	grid, _ := game.ParseGrid("XX........ X...XXXXXX XX.XXXXXXX")
	s := State{Board: moves.BoardOf(&grid)}
	var site Site
	site.Take(&s)
	generator := moves.NewGenerator(fall.League())
	placements := generator.Append(nil, &s.Board, generator.Spawn(game.T))
	seen := map[Cues]bool{}
	for _, move := range placements {
		var cues Cues
		site.Read(&cues, move, game.O)
		seen[cues] = true
	}
	if len(seen) != len(placements) || len(seen) == 0 {
		t.Errorf("%d placements have %d sets of cues", len(placements), len(seen))
	}
}

func TestEveryStatesFeaturesFit(t *testing.T) {
	r := game.NewRand(2, 0)
	for range 20_000 {
		s := randomState(&r)
		if list := s.AppendFeatures(nil); len(list) > MostFeatures || slices.Max(list) >= FeatureCount {
			t.Fatalf("got %v for %+v", list, s)
		}
		if list := s.AppendNetFeatures(nil); len(list) > MostNetFeatures || slices.Max(list) >= NetFeatureCount {
			t.Fatalf("a network gets %v for %+v", list, s)
		}
	}
}

func TestAMirrorSwapsColumnsAndPieces(t *testing.T) {
	s := State{Held: game.J, Bag: BagOf(game.S, game.T)}
	s.Board[0] = 3
	want := State{Held: game.L, Bag: BagOf(game.Z, game.T)}
	want.Board[game.Width-1] = 3
	if got := s.Mirrored(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestABagEmptiesAndStartsAgain(t *testing.T) {
	bag := NewBag
	for kind := game.I; kind <= game.L; kind++ {
		if last, certain := bag.Last(); certain != (kind == game.L) || certain && last != game.L {
			t.Errorf("before %v, the last is %v, %t", kind, last, certain)
		}
		left, possible := bag.After(kind)
		if _, twice := left.After(kind); !possible || twice != (left == NewBag) || left.Before(kind) != bag {
			t.Errorf("%v takes %07b to %07b", kind, bag, left)
		}
		bag = left
	}
	if bag != NewBag {
		t.Errorf("%07b is left", bag)
	}
}

func zip(t *testing.T, plain []byte) []byte {
	t.Helper()
	var data bytes.Buffer
	zipped := must.Get(gzip.NewWriterLevel(&data, gzip.NoCompression))
	must.Get(zipped.Write(plain))
	if err := zipped.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestAFileReadsBackAndADamagedOneIsRefused(t *testing.T) {
	r := game.NewRand(3, 0)
	f := randomFile(&r)
	var data bytes.Buffer
	if err := f.Write(&data); err != nil {
		t.Fatal(err)
	}
	zipped := data.Bytes()
	if got, err := Read(zipped); err != nil || *got != *f {
		t.Errorf("it reads differently: %v", err)
	}
	plain := must.Get(io.ReadAll(must.Get(gzip.NewReader(&data))))
	for name, damaged := range map[string][]byte{
		"not zipped": plain, "cut": zipped[:len(zipped)-1], "empty": zip(t, nil),
		"short": zip(t, plain[:len(plain)-1]), "long": zip(t, append(plain, 0)),
	} {
		if _, err := Read(damaged); err == nil {
			t.Errorf("a file that is %s was read", name)
		}
	}
}

// FuzzRead also fills a file with the pattern, since nearly any other length is refused at once.
func FuzzRead(f *testing.F) {
	f.Add([]byte{0xff, 0x7f}, uint64(1))
	f.Fuzz(func(t *testing.T, pattern []byte, seed uint64) {
		if _, err := Read(zip(t, pattern)); err == nil && len(pattern) < rowCount+CueCount {
			t.Fatal("a short file was read")
		}
		plain := slices.Repeat(append(pattern, 0), (rowCount*(1+Units)+CueCount)/(len(pattern)+1)+1)
		kept := rowCount - bytes.Count(plain[:rowCount], []byte{0})
		file, err := Read(zip(t, plain[:rowCount+kept*Units+CueCount]))
		if err != nil {
			t.Fatal(err)
		}
		r := game.NewRand(seed, 0)
		s := randomState(&r)
		net := file.Net()
		var j Judge
		j.Expect(net, randomProspect(&r))
		quick := j.Worth(&s)
		net.vectors = false
		if portable := j.Worth(&s); quick != portable {
			t.Errorf("vectors give %d, and words %d", quick, portable)
		}
	})
}
