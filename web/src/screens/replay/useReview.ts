import { useEffect, useState } from "preact/hooks";
import { get, post } from "../../net/http";
import type { Review } from "../../net/protocol";

const POLL_MS = 1000;

/** The match's review. It is begun only once `wanted`, and followed until it is done. */
export function useReview(path: string, wanted: boolean) {
  const [review, setReview] = useState<Review | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  useEffect(() => {
    let following = true;
    const follow = async (begin: boolean) => {
      if (!following) return;
      const answer = await (begin ? post : get)<Review>(`${path}/review`);
      if (!following) return;
      setRefusal(answer.ok ? null : answer.error);
      if (answer.ok) setReview(answer.body);
      const status = answer.ok ? answer.body.status : "none";
      // A restarted server forgets a review that it had not finished, so it is begun again.
      if (wanted && status !== "done") setTimeout(() => follow(status === "none"), POLL_MS);
    };
    void follow(wanted);
    return () => {
      following = false;
    };
  }, [path, wanted]);

  return { review, refusal };
}
