package perfectclear

// firstAllowance is more boards than most whole searches take.
const firstAllowance = 4096

// effort limits the boards that are searched after each first placement. One that leads
// nowhere can take very long to rule out, while the next has a clear close at hand.
type effort struct {
	root      *node
	allowance int
	left      int
	ranOut    bool // some placement is not ruled out yet
}

// choose is search in rounds, each with twice the allowance of the one before.
func (s *Solver) choose(n *node, queue pieces, inStock stock, onlyFirst bool) (taken step, rest pieces, found bool) {
	for allowance := firstAllowance; ; allowance *= 2 {
		s.effort = effort{root: n, allowance: allowance}
		taken, rest, found = s.search(n, queue, inStock, onlyFirst)
		if found || !s.effort.ranOut {
			return taken, rest, found
		}
	}
}
