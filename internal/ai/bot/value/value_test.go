package value

import (
	"encoding/binary"
	"slices"
	"testing"

	"blockfall/game"
)

// randomState returns any state, from an empty board to one that is far too high.
func randomState(r *game.Rand) State {
	s := State{
		Guess: int32(r.Below(30_000) - 25_000), Held: game.Kind(r.Below(game.PieceKinds + 1)), Bag: Bag(r.Below(int(wholeBag))),
		Clears: uint8(r.Below(256)), HardClears: uint8(r.Below(256)), Incoming: uint8(r.Below(41)), Risen: uint8(r.Below(2) * r.Below(41)),
	}
	top := r.Below(33)
	for x := range s.Board {
		for y := range r.Below(top + 1) {
			s.Board[x] |= uint32(min(r.Below(5), 1)) << y
		}
	}
	return s
}

func randomFile(r *game.Rand) *File {
	f := &File{Guess: 300}
	for feature := range f.Features {
		for unit := range Units {
			f.Features[feature][unit] = int16(r.Below(801) - 400)
		}
	}
	for unit := range f.Outputs {
		f.Outputs[unit] = int16(r.Below(4001) - 2000)
	}
	return f
}

// plainWorth is Net.Worth, a unit at a time.
func plainWorth(f *File, s *State) int32 {
	sum := int64(f.Guess) * OutputScale * int64(s.Guess)
	for unit, output := range f.Outputs {
		var input int64
		for _, feature := range s.AppendFeatures(nil) {
			input += int64(f.Features[feature][unit])
		}
		if unit == 0 || input > 0 {
			sum += input * int64(output)
		}
	}
	return int32(sum / (FeatureScale * OutputScale))
}

func TestUnitsThatShareAWordGiveThePlainSum(t *testing.T) {
	r := game.NewRand(1, 0)
	f := randomFile(&r)
	net := f.Net()
	for range 2000 {
		s := randomState(&r)
		if got, want := net.Worth(&s), plainWorth(f, &s); got != want {
			t.Fatalf("got %d, want %d for %+v", got, want, s)
		}
	}
}

func TestEveryStatesFeaturesFit(t *testing.T) {
	r := game.NewRand(2, 0)
	for range 20_000 {
		s := randomState(&r)
		if list := s.AppendFeatures(nil); len(list) > MostFeatures || slices.Max(list) >= FeatureCount {
			t.Fatalf("got %v for %+v", list, s)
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

func TestAFileReadsBackAndAShortOneIsRefused(t *testing.T) {
	r := game.NewRand(3, 0)
	f := randomFile(&r)
	data, err := binary.Append(nil, binary.LittleEndian, f)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Read(data); err != nil || *got != *f {
		t.Errorf("it reads differently: %v", err)
	}
	if _, err := Read(data[1:]); err == nil {
		t.Error("a short file was read")
	}
}

// FuzzRead fills a file with a pattern, since nearly any other length is refused at once.
func FuzzRead(f *testing.F) {
	f.Add([]byte{0xff, 0x7f}, uint64(1))
	f.Fuzz(func(t *testing.T, pattern []byte, seed uint64) {
		size := binary.Size(new(File))
		data := slices.Repeat(append(pattern, 0), size/(len(pattern)+1)+1)
		file, err := Read(data[:size])
		if err != nil {
			t.Fatal(err)
		}
		r := game.NewRand(seed, 0)
		s := randomState(&r)
		file.Net().Worth(&s)
	})
}
