package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// DefaultDir returns the folder for Recess in the user's data folder. It does
// not create it.
func DefaultDir() (string, error) {
	base, err := userDataDir(runtime.GOOS)
	if err != nil {
		return "", fmt.Errorf("storage: finding the data folder: %w", err)
	}
	return filepath.Join(base, "recess"), nil
}

func userDataDir(goos string) (string, error) {
	switch goos {
	case "windows":
		if dir := os.Getenv("AppData"); dir != "" {
			return dir, nil
		}
		return "", errors.New("%AppData% is not defined")
	case "darwin", "ios":
		home, err := os.UserHomeDir()
		return filepath.Join(home, "Library", "Application Support"), err
	default:
		// The XDG specification says to ignore a relative path.
		if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
			return dir, nil
		}
		home, err := os.UserHomeDir()
		return filepath.Join(home, ".local", "share"), err
	}
}
