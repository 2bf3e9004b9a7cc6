package errorbox

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startedByClick reports whether standard error leads nowhere. After a double click
// the console is ours alone: Ebitengine has closed it, or it closes when we end.
func startedByClick() bool {
	kind, _ := windows.GetFileType(windows.Handle(os.Stderr.Fd()))
	if kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return false
	}
	var first uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	sharers, _, _ := list.Call(uintptr(unsafe.Pointer(&first)), 1)
	return sharers <= 1
}

// show does its best: there is nowhere left to report a failure.
func show(message string) {
	text, err := windows.UTF16PtrFromString(message)
	if err != nil {
		return
	}
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr(title), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
