package task

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

func finish[T any](t *Task[T]) {
	for !t.Poll() {
		runtime.Gosched()
	}
}

func TestANewTaskCancelsTheOldAndOnlyItsValueComes(t *testing.T) {
	var task Task[int]
	stopped := make(chan struct{})
	task.Start(func(ctx context.Context) int {
		<-ctx.Done()
		close(stopped)
		return 1
	})
	task.Start(func(context.Context) int { return 2 })
	<-stopped
	finish(&task)
	if task.Value != 2 || !task.Ready || task.Poll() {
		t.Errorf("got %+v", task)
	}
}

func TestAPanicIsRaisedWhereTheResultIsTakenWithItsOwnStack(t *testing.T) {
	var task Task[int]
	task.Start(func(context.Context) int { panic("a bug") })
	group := NewGroup()
	group.Go(func(context.Context) { panic("a bug") })
	group.Wait()
	for _, poll := range []func(){func() { finish(&task) }, group.Poll} {
		caught := Catch(poll)
		if caught == nil || !strings.Contains(caught.Error(), "a bug") || !strings.Contains(caught.Error(), "created by") {
			t.Errorf("got %v", caught)
		}
	}
	if !task.Idle() || Catch(group.Poll) != nil {
		t.Error("a panic is raised twice")
	}
}

func TestEachDoesEveryJobOnceAndKeepsTheirOrder(t *testing.T) {
	var done atomic.Int64
	squares := Each(5, func(i int) int {
		done.Add(1)
		return i * i
	})
	if !slices.Equal(squares, []int{0, 1, 4, 9, 16}) || done.Load() != 5 {
		t.Errorf("got %v from %d jobs", squares, done.Load())
	}
}
