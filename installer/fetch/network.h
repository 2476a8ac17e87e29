#pragma once

#include "base/error.h"
#include "fetch/transfer.h"
#include "source/download.h"

namespace gpusetup {

struct RetryPolicy {
    int attempts = 6; ///< in a row without progress
    int attemptsInAll = 100;
    std::chrono::milliseconds firstPause{250};
    std::chrono::seconds longestPause{120}; ///< a longer Retry-After ends the run instead
    std::chrono::seconds stallLimit{20};
};

/// Decides, after each failed attempt at one URL, whether there is another.
class Retries {
  public:
    Retries(const RetryPolicy& policy, QUrl url) : _policy(policy), _url(std::move(url)) {}

    /// Waits for the next attempt, or throws the failure.
    void pauseOrThrow(const TransferResult& failed, bool madeProgress, const Cancellation& cancellation);

  private:
    Error errorFor(const TransferResult& failed) const;

    RetryPolicy _policy;
    QUrl _url;
    int _inARow = 0;
    int _inAll = 0;
};

/// A manifest or an index page, from a place whose hashes can be believed.
Page fetchPage(const QUrl& url, const RetryPolicy& policy, const Cancellation& cancellation);

/// 0 if the server doesn't say.
qint64 askSize(const QUrl& url, const RetryPolicy& policy, const Cancellation& cancellation);

bool looksLikeWebPage(QByteArrayView start);
Error signInPageError(const QUrl& url);

/// Whether another source might do better.
bool meansOutOfReach(const Error& error);

} // namespace gpusetup
