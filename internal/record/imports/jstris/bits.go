package jstris

// bitReader reads a run of bits from bytes that each hold some, the highest first.
type bitReader struct {
	data    []byte
	perByte int
	at      int
	ranOut  bool // a read went past the end, and was given zeros
}

func (r *bitReader) bit() int {
	index, place := r.at/r.perByte, r.at%r.perByte
	if index >= len(r.data) {
		r.ranOut = true
		return 0
	}
	r.at++
	return int(r.data[index]>>(r.perByte-1-place)) & 1
}

// highFirst reads a number whose highest bit comes first.
func (r *bitReader) highFirst(width int) (n int) {
	for range width {
		n = n<<1 | r.bit()
	}
	return n
}

// lowFirst reads a number whose lowest bit comes first.
func (r *bitReader) lowFirst(width int) (n int) {
	for i := range width {
		n |= r.bit() << i
	}
	return n
}
