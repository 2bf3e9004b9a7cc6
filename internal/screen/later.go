package screen

// later is a value that is worked out in the background. Its zero value is idle.
type later[T any] struct {
	pending chan T
	value   T
	ready   bool
}

func (l *later[T]) start(work func() T) {
	found := make(chan T, 1)
	*l = later[T]{pending: found}
	go func() { found <- work() }()
}

// poll takes the value if it has come, and reports the one frame in which it does.
func (l *later[T]) poll() (arrived bool) {
	if len(l.pending) == 0 {
		return false
	}
	*l = later[T]{value: <-l.pending, ready: true}
	return true
}

func (l *later[T]) running() bool { return l.pending != nil }

func (l *later[T]) idle() bool { return !l.running() && !l.ready }
