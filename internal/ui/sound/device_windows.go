package sound

import "golang.org/x/sys/windows"

// systemDevice counts the devices for oto, which stays silent for good if it starts
// with none, or runs for ten seconds without one.
func systemDevice() device {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	return &otoDevice{present: func() bool {
		if count.Find() != nil {
			// Only oto can tell, then.
			return true
		}
		devices, _, _ := count.Call()
		return uint32(devices) > 0
	}}
}
