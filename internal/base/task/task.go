// Package task runs work in the background. A panic there is caught and raised
// again where the result is taken, so that a frame deals with it like one of its own.
package task

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Panic is a panic that was caught in the background.
type Panic struct{ report string }

func (p *Panic) Error() string { return p.report }

// Catch runs work, and returns its panic if it has one.
func Catch(work func()) (caught *Panic) {
	defer func() {
		if cause := recover(); cause != nil {
			caught = &Panic{report: fmt.Sprintf("%v\n\n%s", cause, debug.Stack())}
		}
	}()
	work()
	return nil
}

// Task is a value that is worked out in the background. Its zero value is idle.
type Task[T any] struct {
	// Value is the result, once Ready is true.
	Value T
	Ready bool

	pending chan outcome[T]
	cancel  context.CancelFunc
}

type outcome[T any] struct {
	value  T
	caught *Panic
}

// Start begins work, in place of any that is running.
func (t *Task[T]) Start(work func(context.Context) T) {
	t.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	pending := make(chan outcome[T], 1)
	t.pending, t.cancel = pending, cancel
	go func() {
		defer cancel()
		var o outcome[T]
		o.caught = Catch(func() { o.value = work(ctx) })
		pending <- o
	}()
}

// Poll takes the value if it has come, and reports the one call in which it does.
func (t *Task[T]) Poll() (arrived bool) {
	if len(t.pending) == 0 {
		return false
	}
	o := <-t.pending
	*t = Task[T]{Value: o.value, Ready: o.caught == nil}
	if o.caught != nil {
		panic(o.caught)
	}
	return true
}

// Cancel tells the work to stop, drops its result, and leaves the task idle.
func (t *Task[T]) Cancel() {
	if t.Running() {
		t.cancel()
	}
	*t = Task[T]{}
}

// Running reports whether the value is still to come.
func (t *Task[T]) Running() bool { return t.pending != nil }

// Idle reports whether there is neither work nor a value.
func (t *Task[T]) Idle() bool { return !t.Running() && !t.Ready }

// Group is work that outlives the screen which began it. The program waits for it at the end.
type Group struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	caught  atomic.Pointer[Panic]
}

// NewGroup returns a group with no work yet.
func NewGroup() *Group {
	ctx, cancel := context.WithCancel(context.Background())
	return &Group{ctx: ctx, cancel: cancel}
}

// Go begins work, and returns a way to cancel it.
func (g *Group) Go(work func(context.Context)) context.CancelFunc {
	ctx, cancel := context.WithCancel(g.ctx)
	g.running.Go(func() {
		defer cancel()
		if caught := Catch(func() { work(ctx) }); caught != nil {
			g.caught.Store(caught)
		}
	})
	return cancel
}

// Poll raises a panic that the group's work has had since the last call.
func (g *Group) Poll() {
	if caught := g.caught.Swap(nil); caught != nil {
		panic(caught)
	}
}

// Wait waits for all work to end by itself.
func (g *Group) Wait() { g.running.Wait() }

// Close cancels all work, and waits for it to end.
func (g *Group) Close() {
	g.cancel()
	g.Wait()
}

// Errand is work in the background that returns a last step, for the frame's path.
type Errand struct{ Task[func()] }

// Finish takes that step, if the work has just ended.
func (e *Errand) Finish() {
	if e.Poll() {
		e.Value()
	}
}
