import type { MoveEvent } from '../../logic/match/occasions.ts';
import type { Animal } from '../../logic/players/rivals.ts';
import { bilingual } from './bilingual.ts';

/** A rival first says what happened, as anyone would, and then what it makes of that, in its own voice. */
interface Facts {
  /** The person's event, and the rival's own. */
  readonly moveEvents: Readonly<Record<MoveEvent, readonly [theirs: string, own: string]>>;
  /** By the cause of the end. */
  readonly endings: Readonly<Record<string, string>>;
}

export const facts = bilingual<Facts>(
  {
    moveEvents: {
      three: ['You have an open three!', 'I have an open three!'],
      four: ['You have four!', 'I have four!'],
      block: ['You blocked me!', 'Blocked!'],
      openFour: ['Your four is open at both ends!', 'My four is open at both ends!'],
      doubleFour: ['You have two fours!', 'I have two fours!'],
      fourThree: ['You have a four and a three!', 'I have a four and a three!'],
      doubleThree: ['You have two threes!', 'I have two threes!'],
      piece: ['You took my piece!', 'I won a piece!'],
      queen: ['My queen!', 'I have your queen!'],
      check: ['Is that check?', 'Check!'],
      promotion: ['Your pawn got through!', 'My pawn got through!'],
    },
    endings: {
      five: 'Five in a row!',
      openFour: 'An open four!',
      doubleFour: 'Two fours at once!',
      fourThree: 'A four and a three at once!',
      doubleThree: 'Two threes at once!',
      full: 'The board is full!',
      noMove: 'Nowhere left to play!',
      checkmate: 'Checkmate!',
      kingCaptured: 'The king is taken!',
      stalemate: 'Stalemate!',
      repetition: 'The same position three times!',
      fiftyMoves: 'Fifty quiet moves!',
      insufficientMaterial: 'Too few pieces to mate!',
      time: 'Time is up!',
      resignation: 'Stopping here?',
      agreement: 'A draw it is!',
    },
  },
  {
    moveEvents: {
      three: ['열린 3을 만들었네!', '나 열린 3이야!'],
      four: ['네 개를 모았네!', '나 네 개 모았어!'],
      block: ['그걸 막다니!', '막았다!'],
      openFour: ['열린 4를 만들다니!', '나 열린 4야!'],
      doubleFour: ['사사를 만들다니!', '나 사사야!'],
      fourThree: ['사삼을 만들다니!', '나 사삼이야!'],
      doubleThree: ['삼삼을 만들다니!', '나 삼삼이야!'],
      piece: ['내 기물을 잡았네!', '하나 잡았다!'],
      queen: ['내 퀸이 잡히다니!', '퀸을 잡았다!'],
      check: ['체크라고?', '체크!'],
      promotion: ['폰이 끝까지 왔네!', '내 폰이 끝까지 왔어!'],
    },
    endings: {
      five: '오목이다!',
      openFour: '열린 4로 끝났네!',
      doubleFour: '사사로 끝났네!',
      fourThree: '사삼으로 끝났네!',
      doubleThree: '삼삼으로 끝났네!',
      full: '판이 가득 찼네!',
      noMove: '둘 곳이 없네!',
      checkmate: '체크메이트!',
      kingCaptured: '킹이 잡혔네!',
      stalemate: '스테일메이트!',
      repetition: '같은 배치가 세 번째야!',
      fiftyMoves: '그대로 50수가 지났네!',
      insufficientMaterial: '메이트할 기물이 없네!',
      time: '시간이 다 됐네!',
      resignation: '여기까지 할까?',
      agreement: '그래, 비기자!',
    },
  },
);

/** `worried` answers the person's event and `pleased` the rival's own. It is the rival who has won or lost. */
export type Mood = 'greeting' | 'worried' | 'pleased' | 'won' | 'lost' | 'drawn';

// biome-ignore format: a table
export const voices = bilingual<Record<Animal, Record<Mood, readonly string[]>>>(
  {
    chick: {
      greeting: ['Peep! I only just learned this game.'],
      worried: ['Peep! What do I do?', 'Is that bad?'],
      pleased: ['Did I do that?', 'Peep peep!'],
      won: ['I won? Wait till I tell Mum!', 'Peep! Shall we play again?'],
      lost: ['Wow! Go and show Rabbit.', 'Peep! Teach me that!'],
      drawn: ['So we both won?'],
    },
    rabbit: {
      greeting: ["Quick, quick! I can't sit still."],
      worried: ['My ears are shaking!', 'I hopped too soon!'],
      pleased: ['Hop, hop!', 'Keep up!'],
      won: ['No nap for me this time!', 'First to the finish! Again?'],
      lost: ['I rushed. Frog never does.', 'I should look before I hop.'],
      drawn: ['All that running for a tie!'],
    },
    frog: {
      greeting: ['Ribbit. Take your time. I will.'],
      worried: ['That woke me up.', 'Ribbit. Oh dear.'],
      pleased: ['Worth the wait.', 'Ribbit, ribbit.'],
      won: ['Slow and steady. Ribbit.', 'Come back to my pond soon.'],
      lost: ['Ribbit. Dog will want a game.', 'The world is bigger than my well.'],
      drawn: ['Time for a nap, then.'],
    },
    dog: {
      greeting: ["Woof! I've waited all day to play!"],
      worried: ["I didn't smell that coming!", 'Woof! You are good!'],
      pleased: ['My tail is wagging!', 'Who is a good dog?'],
      won: ['That was fun! Again, again!', 'Woof! Do I get a treat?'],
      lost: ["Fox won't fall for that.", 'I lost, and it was still fun!'],
      drawn: ["We're still best friends!"],
    },
    fox: {
      greeting: ['Traps? Me? Never.'],
      worried: ['That was not in my plan.', 'Sly. I like it.'],
      pleased: ['Just as I planned.', 'How did that happen? Hee hee.'],
      won: ['Hee hee. Care to try again?', 'Always watch a fox closely.'],
      lost: ["Outfoxed! Bear won't be so easy.", "I'll borrow that trick."],
      drawn: ['You slipped out of my trap.'],
    },
    bear: {
      greeting: ['Sit down, friend. No hurry.'],
      worried: ['Hmm. That stings like a bee.', 'Hmm. Let me think.'],
      pleased: ['Sweet as honey.', 'One step at a time.'],
      won: ['Good game. Have some honey.', 'Patience pays, friend.'],
      lost: ['Well done. Tiger is waiting.', "I'll think of that all winter."],
      drawn: ["Let's share the honey."],
    },
    tiger: {
      greeting: ['Roar! Show me what you can do.'],
      worried: ['Grr. You have claws too.', 'You dare?'],
      pleased: ['Roar!', 'The hunt is on.'],
      won: ['This is still my mountain.', 'Come back with sharper claws.'],
      lost: ['I bow. Only Dragon is left.', 'The mountain is yours today.'],
      drawn: ['Grr. You held your ground.'],
    },
    dragon: {
      greeting: ['I have waited a thousand years for a good game.'],
      worried: ['Now this is interesting.', 'Few have managed that.'],
      pleased: ['I saw it long ago.', 'The storm is coming.'],
      won: ['You came far. Climb again.', 'I can wait another thousand years.'],
      lost: ['At last! The sky is yours.', 'You are the dragon now.'],
      drawn: ['Few can stand level with me.'],
    },
  },
  {
    chick: {
      greeting: ['삐약! 나 오늘 처음 해 봐.'],
      worried: ['삐약! 나 이제 뭐 해?', '이거 큰일이야?'],
      pleased: ['내가 한 거 맞아?', '삐약삐약!'],
      won: ['내가 이겼어? 진짜로?', '삐약! 한 판 더 할래?'],
      lost: ['우와! 토끼한테도 보여 줘.', '삐약! 나도 가르쳐 줘!'],
      drawn: ['그럼 둘 다 이긴 거야?'],
    },
    rabbit: {
      greeting: ['빨리빨리! 난 기다리는 건 못 해.'],
      worried: ['귀가 다 떨려!', '너무 서둘렀나?'],
      pleased: ['신난다, 신나!', '어서 따라와!'],
      won: ['이번엔 중간에 안 잤거든!', '내가 먼저 도착! 또 할래?'],
      lost: ['너무 서둘렀어. 개구리는 안 그래.', '다음엔 잘 보고 둘래.'],
      drawn: ['그렇게 달렸는데 비기다니!'],
    },
    frog: {
      greeting: ['개굴. 천천히 해. 나도 그럴 거야.'],
      worried: ['잠이 확 달아나네.', '개굴. 이런.'],
      pleased: ['기다린 보람이 있네.', '개굴개굴.'],
      won: ['느려도 이기면 되지. 개굴.', '연못에 또 놀러 와.'],
      lost: ['개굴. 강아지가 같이 놀자고 할걸.', '난 우물 안 개구리였어.'],
      drawn: ['그럼 난 이만 잘게.'],
    },
    dog: {
      greeting: ['멍! 아까부터 너만 기다렸어!'],
      worried: ['그건 전혀 몰랐어!', '멍! 너 잘한다!'],
      pleased: ['꼬리가 저절로 움직여!', '나 잘했지?'],
      won: ['재미있다! 또 하자, 또!', '멍! 간식 주는 거야?'],
      lost: ['여우한테는 안 통할걸.', '져도 너랑 하면 재미있어!'],
      drawn: ['우린 역시 친구야!'],
    },
    fox: {
      greeting: ['함정? 내가? 그럴 리가.'],
      worried: ['이건 계획에 없었는데.', '제법인걸.'],
      pleased: ['다 계획대로야.', '후후, 우연이야.'],
      won: ['후후. 다시 해 볼래?', '여우 앞에선 방심하면 안 돼.'],
      lost: ['내가 당하다니! 곰은 쉽지 않을걸.', '그 수, 나도 써야지.'],
      drawn: ['내 함정을 잘도 피했네.'],
    },
    bear: {
      greeting: ['어서 와, 친구. 편하게 두자.'],
      worried: ['음, 이건 아프네.', '음, 생각해 보자.'],
      pleased: ['꿀처럼 달구나.', '한 걸음씩 가는 거야.'],
      won: ['잘 두었어. 꿀 줄까?', '가만히 기다리면 기회가 와.'],
      lost: ['잘했어. 호랑이가 기다린다.', '겨울 내내 생각날 거야.'],
      drawn: ['꿀은 반씩 나누자.'],
    },
    tiger: {
      greeting: ['어흥! 실력을 보여 봐라.'],
      worried: ['너도 보통이 아니구나.', '감히 나에게?'],
      pleased: ['어흥!', '이제부터 시작이다.'],
      won: ['이 산의 주인은 아직 나다.', '더 강해져서 돌아와라.'],
      lost: ['내가 졌다. 이제 용만 남았다.', '오늘은 네가 산의 주인이다.'],
      drawn: ['끝까지 잘 막아 냈구나.'],
    },
    dragon: {
      greeting: ['좋은 상대를 천 년 동안 기다렸다.'],
      worried: ['이제야 재미있구나.', '보기 드문 실력이구나.'],
      pleased: ['오래전에 읽은 수다.', '비바람이 몰려온다.'],
      won: ['멀리도 왔구나. 다시 올라오너라.', '천 년쯤은 더 기다려 주마.'],
      lost: ['드디어! 하늘은 네 것이다.', '이제 네가 용이다.'],
      drawn: ['나와 비기는 자는 드물다.'],
    },
  },
);
