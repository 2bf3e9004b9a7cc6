package value

// row holds a number for each unit. Four share a word, so that one addition serves them all.
type row [Units / 4]uint64

// zero is four units in the middle of their 16 bits, so that a sum below zero borrows nothing from the next.
const zero = 0x8000_8000_8000_8000

// zeroRow returns the row that a sum starts from.
func zeroRow() (r row) {
	for i := range r {
		r[i] = zero
	}
	return r
}

func (r *row) pack(stored *Row) {
	for unit, amount := range &stored.Amounts {
		r[unit/4] += uint64(int64(amount) * int64(stored.Step) << (unit % 4 * 16))
	}
}

func (r *row) add(other *row) {
	for i := range r {
		r[i] += other[i]
	}
}

// weigh adds the rows of some features to a start, and returns the sum of each unit above zero times its output.
func weigh(rows *[NetFeatureCount]row, features []Feature, start, outputs *row) (sum int32) {
	// Half a row fits the registers.
	for half := 0; half < len(start); half += 8 {
		w := (*[8]uint64)(start[half:])
		a, b, c, d, e, f, g, h := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]
		for _, feature := range features {
			w = (*[8]uint64)(rows[feature][half:])
			a += w[0]
			b += w[1]
			c += w[2]
			d += w[3]
			e += w[4]
			f += w[5]
			g += w[6]
			h += w[7]
		}
		for i, word := range [...]uint64{a, b, c, d, e, f, g, h} {
			// A unit's top bit says that it is above zero, and becomes a mask for the other fifteen.
			above := word & zero
			word &= above - above>>15
			by := outputs[half+i] ^ zero
			sum += product(word, by) + product(word>>16, by>>16) + product(word>>32, by>>32) + product(word>>48, by>>48)
		}
	}
	return sum
}

// product multiplies the lowest units of two words.
func product(a, b uint64) int32 { return int32(int16(a)) * int32(int16(b)) }
