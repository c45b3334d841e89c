//! Reports, imports and worksheets run on threads of their own, which give way to those that serve moves.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::Request;
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::routing::MethodRouter;
use futures_util::stream::{self, Fuse, StreamExt};

use parlour_engine::Standing;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::app::App;
use super::caller::Caller;
use super::failure::{HttpRefusal, Result};

/// How long a heavy job waits for those before it.
const MAX_WAIT: Duration = Duration::from_secs(10);
/// A download is made in parts of about this size.
const PART_BYTES: usize = 32 << 10;

/// Started by the first heavy job.
static BACKGROUND: LazyLock<Option<Runtime>> = LazyLock::new(|| {
    let mut builder = Builder::new_multi_thread();
    builder.worker_threads(1).thread_name("background").on_thread_start(give_way);
    builder.on_thread_park(crate::memory::give_back).enable_all().build().ok()
});

/// A queue for heavy jobs. The guests, and the pupils, have only one job each in it, so a teacher's wait stays short.
pub(super) struct Turns {
    all: Arc<Semaphore>,
    guests: Arc<Semaphore>,
    pupils: Arc<Semaphore>,
}

impl Turns {
    pub(super) fn at_a_time(count: usize) -> Self {
        let [all, guests, pupils] = [count, 1, 1].map(|count| Arc::new(Semaphore::new(count)));
        Self { all, guests, pupils }
    }

    async fn take(&self, caller: &Caller) -> Result<Vec<OwnedSemaphorePermit>> {
        let own_queue = match caller.account.standing {
            Standing::Guest => Some(&self.guests),
            Standing::Pupil => Some(&self.pupils),
            Standing::Teacher => None,
        };
        let waiting = async {
            let mut permits = Vec::new();
            for queue in own_queue.into_iter().chain([&self.all]) {
                permits.extend(queue.clone().acquire_owned().await);
            }
            permits
        };
        Ok(timeout(MAX_WAIT, waiting).await.map_err(|_| HttpRefusal::Busy)?)
    }
}

/// Only Linux lets one thread of a process be nicer than the others.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(5).ok();
}

/// Has a route's work done in the background.
pub(crate) fn heavy(route: MethodRouter<App>) -> MethodRouter<App> {
    route.layer(from_fn(run_in_background))
}

async fn run_in_background(request: Request, next: Next) -> Result<Response> {
    let (caller, request) = Caller::of(request).await?;
    // An upload takes no turn, since a slow sender could keep it for long.
    let turn = if request.method().is_safe() {
        caller.app.reading.take(&caller).await?
    } else {
        Vec::new()
    };
    let response = in_background(async move {
        let _turn = turn;
        next.run(request).await
    });
    Ok(response.await?.map(with_parts_made_in_background))
}

async fn in_background<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> Result<T> {
    let runtime = BACKGROUND.as_ref().ok_or(HttpRefusal::Busy)?;
    Ok(runtime.spawn(work).await.map_err(|_| HttpRefusal::Busy)?)
}

fn with_parts_made_in_background(body: Body) -> Body {
    if body.size_hint().exact().is_some() {
        return body;
    }
    let next = async |rest| in_background(next_part(rest)).await.map_err(|_| axum::Error::new("it failed"))?;
    Body::from_stream(stream::try_unfold(body.into_data_stream().fuse(), next))
}

type Rest = Fuse<BodyDataStream>;

/// The part and what follows it, or `None` at the end.
async fn next_part(mut rest: Rest) -> std::result::Result<Option<(Vec<u8>, Rest)>, axum::Error> {
    let mut part = Vec::new();
    while part.len() < PART_BYTES
        && let Some(bytes) = rest.next().await
    {
        part.extend_from_slice(&bytes?);
    }
    Ok((!part.is_empty()).then_some((part, rest)))
}

impl Caller {
    /// Runs work that takes milliseconds on a thread of its own, so that other heavy requests go on meanwhile.
    pub(crate) async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = self.app.computing.take(self).await?;
        let job = tokio::task::spawn_blocking(move || {
            // Held by the job, which goes on even if the request is dropped.
            let _turn = turn;
            work()
        });
        Ok(job.await.map_err(|_| HttpRefusal::Unreadable)?)
    }
}
