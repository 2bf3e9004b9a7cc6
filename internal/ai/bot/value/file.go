package value

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
)

// The scales of a File's numbers.
const (
	FeatureScale = 512
	OutputScale  = 4
	// HunchStep is the worth of 1 in a hunch.
	HunchStep = 16
)

// Row is a number for each unit, as so many steps. A row that is seldom used has large steps, and so takes few bits.
type Row struct {
	Step    uint8 // 0 leaves the row out
	Amounts [Units]int8
}

// File is a network as it is stored. Its worth is in hundredths of a row of attack.
//
// Under gzip come the steps of all its rows, the amounts of the rows in the order of their steps, and the hunches.
type File struct {
	Features [NetFeatureCount]Row // what each feature adds to each unit
	Signs    [SignCount]Row       // and each sign
	Outputs  [SignCount]Row       // what each sign adds to the worth of each unit
	Hunches  [CueCount]int8
}

const rowCount = NetFeatureCount + 2*SignCount

func (f *File) rows() []*Row {
	rows := make([]*Row, 0, rowCount)
	for _, table := range [...][]Row{f.Features[:], f.Signs[:], f.Outputs[:]} {
		for i := range table {
			rows = append(rows, &table[i])
		}
	}
	return rows
}

// lists returns the numbers that follow the steps. Rows with like steps have like amounts, which pack better together.
func (f *File) lists() (lists [][]int8) {
	rows := slices.DeleteFunc(f.rows(), func(r *Row) bool { return r.Step == 0 })
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(a.Step, b.Step) })
	for _, r := range rows {
		lists = append(lists, r.Amounts[:])
	}
	return append(lists, f.Hunches[:])
}

// Read decodes a File.
func Read(data []byte) (*File, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("a network is not under gzip: %w", err)
	}
	const longest = rowCount*(1+Units) + CueCount
	plain, err := io.ReadAll(io.LimitReader(unzipped, longest+1))
	if err != nil {
		return nil, fmt.Errorf("a network is damaged: %w", err)
	}
	if len(plain) < rowCount {
		return nil, fmt.Errorf("a network has only %d bytes", len(plain))
	}
	f := new(File)
	for i, r := range f.rows() {
		r.Step = plain[i]
	}
	plain = plain[rowCount:]
	for _, list := range f.lists() {
		size, err := binary.Decode(plain[:min(len(plain), len(list))], binary.LittleEndian, list)
		if err != nil {
			return nil, fmt.Errorf("a network is cut short: %w", err)
		}
		plain = plain[size:]
	}
	if len(plain) > 0 {
		return nil, fmt.Errorf("a network has %d bytes too many", len(plain))
	}
	return f, nil
}

// Write encodes a File.
func (f *File) Write(to io.Writer) error {
	var plain []byte
	for _, r := range f.rows() {
		plain = append(plain, r.Step)
	}
	for _, list := range f.lists() {
		for _, number := range list {
			plain = append(plain, byte(number))
		}
	}
	zipped := gzip.NewWriter(to)
	if _, err := zipped.Write(plain); err != nil {
		return err
	}
	return zipped.Close()
}
