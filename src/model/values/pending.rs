/// Names one request. An answer with any other ticket is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(u32);

/// A job whose answer comes later. Only its own ticket can finish it.
#[derive(Debug)]
pub struct Pending<T> {
    job: Option<T>,
    ticket: Ticket,
}

impl<T> Pending<T> {
    pub fn job(&self) -> Option<&T> {
        self.job.as_ref()
    }

    /// Starts `job`, in place of any other.
    pub fn start(&mut self, job: T) -> Ticket {
        *self = Self { job: Some(job), ticket: Ticket(self.ticket.0.wrapping_add(1)) };
        self.ticket
    }

    /// The job that `ticket` answers, if it is still wanted.
    pub fn finish(&mut self, ticket: Ticket) -> Option<T> {
        if ticket == self.ticket { self.job.take() } else { None }
    }

    pub fn cancel(&mut self) -> Option<T> {
        self.job.take()
    }
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self { job: None, ticket: Ticket::default() }
    }
}
