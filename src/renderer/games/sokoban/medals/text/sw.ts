import type { Catalogue } from './en'

export default {
  medals: {
    apprentice: ['Mwanagenzi', 'Tatua viwango 5 tofauti.'],
    specialDelivery: ['Kifurushi Maalum', 'Tatua kiwango ulichoingiza au kutengeneza.'],
    porch: ['Karibu Nyumbani', 'Tatua viwango vyote 30 vya Baraza.'],
    tidy: ['Kazi Safi', 'Pata nyota tatu katika viwango 25.'],
    greenhouse: ['Mkulima Hodari', 'Tatua viwango vyote 10 vya Kitalu.'],
    harbour: ['Ng’oa Nanga', 'Tatua viwango vyote 10 vya Ghuba.'],
    library: ['Msomi', 'Tatua viwango vyote 10 vya Chumba cha Kusoma.'],
    railway: ['Garimoshi', 'Tatua viwango vyote 10 vya Reli.'],
    museum: ['Mhifadhi', 'Tatua viwango vyote 10 vya Makumbusho.'],
    observatory: ['Mtazama Nyota', 'Tatua viwango vyote 10 vya Kituo cha Anga.'],
    vault: ['Mfungua Sefu', 'Tatua viwango 10 vya Hazina.'],
    bullseye: ['Shabaha', 'Fikia lengo katika fumbo gumu la Bila Mwisho.'],
    masterKey: ['Ufunguo Mkuu', 'Tatua viwango vyote 210.'],
  },
  looksTitle: 'Mhusika',
  looks: { builder: 'Fundi', robot: 'Roboti', gardener: 'Mtunza Bustani', sailor: 'Baharia', astronaut: 'Mwanaanga' },
} satisfies Catalogue
