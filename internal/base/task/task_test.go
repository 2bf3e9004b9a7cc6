package task

import (
	"context"
	"runtime"
	"strings"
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
