package link

const RetryPause, SilenceTime = retryPause, silenceTime
